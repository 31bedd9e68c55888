/**
 * A method is cut from its file at its first character, so only its later lines keep the class's
 * indentation. The line of the closing brace shows how much that is.
 */
export function outdent(method: string): string {
  const indent = /\n([ \t]+)\}\s*$/.exec(method)?.[1];
  return indent && !/^[ \t]/.test(method) ? method.replaceAll(`\n${indent}`, "\n") : method;
}
