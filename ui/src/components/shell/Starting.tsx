/** It fades in after a moment, so only a slow start shows it. */
export const Starting = () => (
  <main class="starting" data-testid="starting">
    <span class="spinner" aria-hidden="true" />
    <span role="status">Starting Hunch…</span>
  </main>
);
