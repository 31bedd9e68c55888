/**
 * The search for discovery's cards. It runs student code only through {@link
 * hunch.worker.TrialHost}. See docs/discovery.md.
 */
package hunch.worker.search;
