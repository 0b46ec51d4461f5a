/** Puts `--` before operands that would otherwise read as options. */
export function operands(...words: string[]): string[] {
  return words.some((word) => /^--?[a-z]/i.test(word)) ? ["--", ...words] : words;
}

/** Returns the option and its value, joined by `=` if the value would otherwise read as another option. */
export function valued(name: string, value: string): string[] {
  return /^--?[a-z][a-z-]*(=|$)/i.test(value) ? [`${name}=${value}`] : [name, value];
}

/** Returns the option and its value, or nothing if the value is blank. */
export function option(name: string, value: string): string[] {
  return value.trim() === "" ? [] : valued(name, value);
}

export function flag(name: string, isOn: boolean): string[] {
  return isOn ? [name] : [];
}

/**
 * Writes the command as it is typed in a shell. Double quotes suit Windows too, so they are used wherever they are
 * safe.
 */
export function commandLine(args: string[]): string {
  const quoted = (word: string): string => {
    if (/^[\p{L}\d_./:=+-]+$/u.test(word)) {
      return word;
    }
    return /["$`\\\n]|![^=]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
  };
  return ["jugada", ...args.map(quoted)].join(" ");
}
