export type Child = Node | string | null | undefined | false | Child[];

type Listeners = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void };
type Attributes = Listeners | Record<string, string | number | boolean | undefined | ((event: never) => void)>;

function nodesOf(children: Child[]): (Node | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? nodesOf(child) : child ? [child] : []));
}

export function fill(element: Element, ...children: Child[]): void {
  const nodes = document.createDocumentFragment();
  nodesOf(children).forEach((node) => nodes.append(node));
  element.replaceChildren(nodes);
}

/** Builds an element. A string among its children is always text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes & Listeners = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes) as [string, string | boolean | undefined | EventListener][]) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value);
    } else if (value !== undefined && (value !== false || name.startsWith("aria-"))) {
      element.setAttribute(name, String(value));
    }
  }
  fill(element, children);
  return element;
}

export function svg(tag: string, attributes: Record<string, string | number> = {}, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
  fill(element, children);
  return element;
}

/**
 * Works like `fill`; but if the keyboard was on a child with a `data-key`, it goes to the new child that has the same.
 */
export function refill(element: Element, ...children: Child[]): void {
  const key = element.contains(document.activeElement) ? document.activeElement?.getAttribute("data-key") : null;
  fill(element, children);
  if (key) {
    const keyed = [...element.querySelectorAll<HTMLElement>("[data-key]:not(:disabled)")];
    (keyed.find((child) => child.dataset.key === key) ?? keyed[0])?.focus();
  }
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
