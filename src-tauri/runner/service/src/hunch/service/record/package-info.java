/**
 * Puts the recorder's hooks into javac's trees, after they have been checked and before they become
 * bytecode. Every name and overload is settled by then, so a hook cannot change what code means.
 */
package hunch.service.record;
