/** What an XML file has that its reader passes over. Markup inside CDATA counts too. */

const TAG = /<([a-z][\w:.-]*)(\s[^<>]*)?\/?>/gi;
const ATTRIBUTE = /\s([\w:.-]+)\s*=\s*(?:"[^"]*"|'[^']*')/g;
const NAMESPACE = /^(xmlns|xsi)\b/;

/** In words. The names that the reader knows are in lower case. */
export function unknownMarkup(text: string, elements: string[], attributes: string[]): string[] {
  const found = new Set(text.includes("<!--") ? ["its comments"] : []);
  for (const [, element, rest = ""] of text.matchAll(TAG)) {
    if (!elements.includes(element.toLowerCase())) found.add(`its <${element}> elements`);
    for (const [, name] of rest.matchAll(ATTRIBUTE)) {
      if (!attributes.includes(name.toLowerCase()) && !NAMESPACE.test(name))
        found.add(`its ${name}= attributes`);
    }
  }
  return [...found];
}
