/**
 * Follows one run: its steps, its variables and objects, and which values each value was made from.
 * It never calls the student's code, and it keeps only the start and the end of a long run.
 */
package hunch.worker.record;
