// Opens what the course is given: a coach's lessons, or the files of a class.

import { type EngineWorker, Refusal } from "../engine/engine-worker";
import { unzip } from "../karel/file-sorting";
import type { Context } from "../shell/tab";
import { extensionOf, type GivenFile } from "../ui/files";
import { t } from "../ui/words";
import { attach, type Attachment, attachmentId } from "../work/attachments";
import { checkLessons } from "./check";
import { allLessons, LESSON_TEXT, lessonFolders, lessonsIn, ownFiles } from "./lessons";
import { reviewClass } from "./teacher";
import { store, type Work } from "./work";

/** A zip lists the names of its files at its end, as plain text. */
const ZIP_LIST_BYTES = 1 << 20;

function isZip({ name }: GivenFile): boolean {
  return extensionOf(name) === "zip";
}

function namesIn(file: GivenFile): string {
  return isZip(file) ? new TextDecoder().decode(file.bytes.subarray(-ZIP_LIST_BYTES)) : "";
}

function hasLesson(files: GivenFile[]): boolean {
  return files.some((file) => LESSON_TEXT.test(file.path) || /lesson\.e[sn]\.md/.test(namesIn(file)));
}

export function isForCourse(files: GivenFile[]): boolean {
  const areSaved = files.length > 1 && files.every(({ name }) => extensionOf(name) === "json");
  return areSaved || hasLesson(files);
}

async function unzipped(worker: EngineWorker, files: GivenFile[]): Promise<GivenFile[]> {
  const contents = async (file: GivenFile): Promise<GivenFile[]> => {
    const [inner, [unread]] = isZip(file) ? await unzip(worker, file) : [[file], []];
    if (unread) {
      throw Refusal.of(t("course_fault", unread.path, unread.reason));
    }
    return inner;
  };
  return (await Promise.all(files.map(contents))).flat();
}

/** Returns the files of the lessons, each under the bare name of its lesson's folder. */
function lessonFiles(files: GivenFile[]): Attachment {
  const rooted: Attachment = files.map(({ path, bytes }) => [
    path.includes("/") ? path : `${t("course_lesson")}/${path}`,
    bytes,
  ]);
  return lessonFolders(rooted).flatMap((folder) =>
    rooted.flatMap(([path, bytes]): Attachment =>
      path.startsWith(`${folder}/`) ? [[path.slice(folder.lastIndexOf("/") + 1), bytes]] : [],
    ),
  );
}

/** A lesson takes the place of an earlier one of its name. One fault leaves all as it was. */
async function addLessons(worker: EngineWorker, files: GivenFile[], context: Context<Work>): Promise<void> {
  const given = lessonFiles(files);
  const added = lessonsIn(given, "own");
  await checkLessons(worker, added);
  const before = await ownFiles(store.value.lessons);
  const replaced = lessonsIn(before, "own").filter(({ opening }) =>
    added.some((lesson) => lesson.opening.id === opening.id),
  );
  const all = [
    ...before.filter(([path]) => !replaced.some(({ opening }) => path.startsWith(`${opening.folder}/`))),
    ...given,
  ];
  await attach(all);
  const work = { ...store.value, lessons: attachmentId(all), at: added[0]?.opening.id ?? null };
  context.change(work, "own", t("course_added", added.length));
}

export async function openFiles(worker: EngineWorker, given: GivenFile[], context: Context<Work>): Promise<void> {
  const files = await unzipped(worker, given);
  if (hasLesson(files)) {
    await addLessons(worker, files, context);
  } else if (files.length > 0) {
    await reviewClass(worker, await allLessons(store.value.lessons), files);
  }
}
