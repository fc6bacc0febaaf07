/** The little of XML that SLC and CCX files need. Names are matched in any letter case. */
import { parseXml, XmlElement } from "@rgrove/parse-xml";

export interface XmlFault {
  message: string;
  line?: number;
  column?: number;
}

const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** The lower-case name of the first element, if the text starts as XML does. */
export function rootName(text: string): string | undefined {
  return /^\s*</.test(text) ? /<([a-z][\w.-]*)/i.exec(text.slice(0, 65_536))?.[1].toLowerCase() : undefined;
}

/** False if only the first line looks like XML, as a level's title may. */
export function goesOnAsXml(text: string): boolean {
  const start = text.search(/\S/);
  const rest = text.slice(text.indexOf("\n", start) + 1).trim();
  return /^(<|\/?>|[\w:]+\s*=|$)/.test(rest) || /<\/\w+\s*>$/.test(rest.slice(-100));
}

export function parseRoot(text: string): XmlElement | XmlFault {
  // Blank lines before the declaration, and stray control characters, are errors to XML but not to people.
  const lenient = text.replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1").replace(NOT_XML, "\ufffd");
  try {
    const { root } = parseXml(lenient, { ignoreUndefinedEntities: true, includeOffsets: true });
    return root ?? { message: "the XML has no element" };
  } catch (error) {
    if (error instanceof RangeError) return { message: "the XML is nested too deeply" };
    const { message, line, column } = error as Error & XmlFault;
    return { message: `bad XML: ${message.replace(/ \(line \d+, column \d+\)[^]*/, "")}`, line, column };
  }
}

export function childrenNamed(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name.toLowerCase() === name,
  );
}

export function attribute(element: XmlElement | undefined, name: string): string {
  return Object.entries(element?.attributes ?? {}).find(([key]) => key.toLowerCase() === name)?.[1] ?? "";
}

export function fitsXml(text: string): boolean {
  return text.search(NOT_XML) < 0;
}

export function escapeText(text: string): string {
  return text
    .replace(NOT_XML, "\ufffd")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

export function escapeAttribute(text: string): string {
  return escapeText(text)
    .replaceAll('"', "&quot;")
    .replace(/[\t\n]/g, (space) => `&#${space.charCodeAt(0)};`);
}
