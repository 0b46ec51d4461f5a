import { valued } from "../engine/command";

/** Returns a `--let` for each of the settings, which semicolons part. */
export function letOptions(settings: string): string[] {
  return settings.split(";").flatMap((setting) => (setting.trim() === "" ? [] : valued("--let", setting.trim())));
}

/** Whether some constant may take several values. The answer is then a table, which is better with no explanations. */
export function asksForTable(settings: string): boolean {
  return /\.\.|∈|\s(in|en)\s/i.test(settings);
}
