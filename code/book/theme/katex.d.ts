// The part of KaTeX that maths.js uses.
declare const katex: {
  render(tex: string, element: Element, options: { displayMode: boolean }): void;
};
