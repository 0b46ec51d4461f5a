import { type Child, h } from "../ui/dom";
import { markdown, type Pictures } from "../ui/markdown";
import { chosenSyntax } from "./work";

/** Keeps what a text says for the pupil's syntax: of a pair of code spans, of two code blocks, and of two remarks. */
function forChosenSyntax(text: string): string {
  const isJava = chosenSyntax() === "java";
  return text
    .replace(/`([^`\n]+)`\/`([^`\n]+)`/g, isJava ? "`$2`" : "`$1`")
    .replace(/^(```pascal\n[^`]*```)\s*(```java\n[^`]*```)/gm, isJava ? "$2" : "$1")
    .replace(/^> (Pascal|Java): (.*)$/gm, (_, name: string, remark: string) =>
      (name === "Java") === isJava ? remark : "",
    );
}

export function prose(text: string, pictures: Pictures): Child {
  return h("div", { class: "document prose" }, markdown(forChosenSyntax(text), pictures));
}
