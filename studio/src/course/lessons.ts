// Reads lessons from their files. docs/course.md gives the layout of a lesson's folder.

import { Refusal } from "../engine/engine-worker";
import type { PackageFiles } from "../karel/cases/package";
import type { Syntax } from "../karel/protocol";
import { language, t } from "../ui/words";
import { attached, type Attachment } from "../work/attachments";
import type { Bytes } from "../work/bytes";
import { unpacked } from "../work/packed";
import { type Question, questionShape } from "./question";

export const LESSON_TEXT = /(?:^|\/)lesson\.(?:es|en)\.md$/;
export const SUBJECTS = ["karel", "games", "walks", "own"] as const;
const ENDINGS: Record<Syntax, string> = { pascal: "kp", java: "kj" };

/** Is a lesson's own text with its try-out, or one of its exercises. */
export class Step {
  readonly question: Question;

  /** `files` are by their paths inside the step's folder. */
  constructor(
    readonly id: string,
    readonly folder: string,
    readonly files: ReadonlyMap<string, Bytes>,
    readonly isExercise: boolean,
  ) {
    try {
      this.question = questionShape(JSON.parse(this.file("question.json") ?? "{}"));
    } catch {
      throw Refusal.of(t("course_fault", `${folder}/question.json`, t("course_bad_question")));
    }
  }

  file(path: string): string | undefined {
    const bytes = this.files.get(path);
    return bytes && new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  }

  /** Returns the lesson's text or the exercise's statement, with its title. */
  get text(): string {
    return this.translated(this.isExercise ? "statements/*.markdown" : "lesson.*.md");
  }

  get title(): string {
    return /^# +(.+)/m.exec(this.text)?.[1] ?? this.folder.replace(/.*\//, "");
  }

  /** Each heading of the solution's text opens a hint, and the last opens the solution itself. */
  get help(): { hints: string[]; solution: string } {
    const parts = this.translated("solutions/*.markdown")
      .split(/^# .*$/m)
      .filter((part) => part.trim() !== "");
    return { hints: parts.slice(0, -1), solution: parts.at(-1) ?? "" };
  }

  /** Lists the programs of a name, from that in this syntax. */
  programs(stem: "start" | "solutions/solution", syntax: Syntax): string[] {
    const endings = new Set([ENDINGS[syntax], ...Object.values(ENDINGS)]);
    return [...endings].flatMap((ending) => this.file(`${stem}.${ending}`) ?? []);
  }

  get package(): PackageFiles {
    return { path: "exercise", files: [...this.files].map(([path, bytes]) => [`exercise/${path}`, bytes]) };
  }

  /** Returns the files of one of its folders, by name. */
  filesIn(folder: string): Map<string, Bytes> {
    return new Map(
      [...this.files].flatMap(([path, bytes]) => (path.startsWith(folder) ? [[path.slice(folder.length), bytes]] : [])),
    );
  }

  private translated(pattern: string): string {
    const texts = [language(), "es", "en"].map((code) => this.file(pattern.replace("*", code)));
    return texts.find((text) => text !== undefined) ?? "";
  }
}

export interface Lesson {
  subject: (typeof SUBJECTS)[number];
  opening: Step;
  exercises: Step[];
}

export function stepsOf({ opening, exercises }: Lesson): Step[] {
  return [opening, ...exercises];
}

/** Progress goes by a folder's name without its number, so putting lessons in another order loses none. */
function idOf(folder: string): string {
  return folder
    .replace(/.*\//, "")
    .replace(/^\d+[-_. ]+(?=.)/, "")
    .normalize();
}

function inOrder(paths: string[]): string[] {
  return [...new Set(paths)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

function inside(files: Attachment, folder: string): Attachment {
  return files.flatMap(([path, bytes]) =>
    path.startsWith(`${folder}/`) ? [[path.slice(folder.length + 1), bytes]] : [],
  );
}

export function lessonFolders(files: Attachment): string[] {
  return inOrder(files.flatMap(([path]) => (LESSON_TEXT.test(path) ? path.replace(LESSON_TEXT, "") : [])));
}

/** Throws a `Refusal` for a question that cannot be read. */
export function lessonsIn(files: Attachment, subject: Lesson["subject"]): Lesson[] {
  return lessonFolders(files).map((folder) => {
    const [own, id] = [inside(files, folder), `${subject}/${idOf(folder)}`];
    const parts = inOrder(
      own.flatMap(([path]) => /^([^/]+)\/(?:statements\/|cases\/|question\.json$)/.exec(path)?.[1] ?? []),
    );
    const exercise = (part: string): Step =>
      new Step(`${id}/${idOf(part)}`, `${folder}/${part}`, new Map(inside(own, part)), true);
    return { subject, opening: new Step(id, folder, new Map(own), false), exercises: parts.map(exercise) };
  });
}

let builtIn: Promise<Lesson[]> | undefined;

async function unpackCourse(): Promise<Lesson[]> {
  const texts = (await unpacked("course").json()) as [string, string][];
  const files: Attachment = texts.map(([path, text]) => [path, new TextEncoder().encode(text)]);
  return SUBJECTS.flatMap((subject) => lessonsIn(inside(files, subject), subject));
}

export async function ownFiles(attachment: string | null): Promise<Attachment> {
  return (attachment === null ? undefined : await attached(attachment)) ?? [];
}

/** Returns the course, and then the coach's lessons of that attachment. */
export async function allLessons(attachment: string | null): Promise<Lesson[]> {
  return [...(await (builtIn ??= unpackCourse())), ...lessonsIn(await ownFiles(attachment), "own")];
}
