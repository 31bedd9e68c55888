/** A form's default action would load another page. */
export const onSubmit = (action: () => unknown) => (event: Event) => {
  event.preventDefault();
  action();
};
