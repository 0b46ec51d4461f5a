import { operands } from "../engine/command";
import { EngineWorker, quickWorker } from "../engine/engine-worker";
import { askFor } from "../ui/dialog";
import { exportAs } from "../ui/exports";
import { download, stemOf } from "../ui/files";
import type { MenuItem } from "../ui/menu";
import { t } from "../ui/words";
import type { KarelController } from "./controller";
import { worldFile } from "./cases/cases";
import { dialectOption, store } from "./work";

export function savers({ program, cases, timeline, grading }: KarelController): MenuItem[] {
  const saveAs = (label: string, name: string, contents: string): void =>
    askFor(label, t("file_name"), name, (chosen) => download(chosen.trim() || name, contents));
  const saveWorld = async (): Promise<void> => {
    const scene = await cases.settled();
    if (scene) {
      saveAs(t("save_world"), worldFile(scene)[0], scene.xml);
    }
  };
  const saveText = async (): Promise<void> => {
    const scene = await cases.settled();
    if (scene) {
      const file = worldFile(scene);
      const args = ["karel", "draw", "--ascii", ...operands(file[0])];
      const { stdout } = await quickWorker.attempt({ args, files: [file] }, []);
      saveAs(t("save_text_world"), `${stemOf(file[0])}.mundo`, stdout);
    }
  };
  const savePicture = async (): Promise<void> => {
    const scene = await cases.settled();
    if (scene) {
      const run = timeline.frame.value ? ["--run", program.fileName] : [];
      const args = ["karel", "draw", worldFile(scene)[0], ...run, ...dialectOption(store.value)];
      const worker = new EngineWorker();
      await exportAs(
        worker,
        { title: scene.source.name, args, files: [worldFile(scene), program.file] },
        "svg",
        "svg",
      ).finally(() => worker.stop());
    }
  };
  const ending = timeline.frame.value?.ending;
  return [
    null,
    { label: `${t("save_program")}…`, action: () => saveAs(t("save_program"), program.fileName, program.code.value) },
    { label: `${t("save_world")}…`, action: saveWorld },
    { label: `${t("save_text_world")}…`, action: saveText },
    {
      label: `${t("save_result")}…`,
      disabled: !ending,
      action: () => saveAs(t("save_result"), `${cases.scene.value?.source.name ?? ""}.out`, ending?.result ?? ""),
    },
    { label: t("save_picture"), action: savePicture },
    { label: t("make_package"), action: () => grading.pack() },
  ];
}
