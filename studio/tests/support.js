// What the oldest supported browsers lack, by MDN's tables.

import { createRequire } from "node:module";

export const features = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** These are the last browsers that Windows 7 and 8 get. */
const OLDEST = { chrome: 109, firefox: 115 };

/** Returns whether one of the browsers lacks a feature of the tables. It is false for what the tables do not list. */
export function isLacking(feature, browsers = Object.keys(OLDEST)) {
  const support = feature?.__compat?.support;
  const has = (browser) =>
    [support[browser]]
      .flat()
      .some(({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) => {
        const versionOf = (text) => parseFloat(String(text).replace("≤", ""));
        return (
          versionOf(added) <= OLDEST[browser] && !(versionOf(removed) <= OLDEST[browser]) && !flags && !prefix && !alias
        );
      });
  return support !== undefined && !browsers.every(has);
}

/** Returns a script that deletes the classes and members which came after Chrome 109, from the libraries' reach too. */
export function withoutNewerFeatures() {
  const newer = Object.entries({ ...features.api, ...features.javascript.builtins }).flatMap(([owner, members]) =>
    isLacking(members, ["chrome"])
      ? [["globalThis", owner]]
      : Object.keys(members)
          .filter((name) => isLacking(members[name], ["chrome"]))
          .map((name) => [owner, name.replace(/_static$/, "")]),
  );
  return `for (const [owner, name] of ${JSON.stringify(newer)}) {
    for (const holder of [globalThis[owner], globalThis[owner]?.prototype]) {
      Reflect.deleteProperty(holder ?? {}, name);
    }
  }`;
}
