/** The little of XML that SLC and CCX files need. Names are matched in any letter case. */
import { parseXml, XmlElement, XmlText } from "@rgrove/parse-xml";
import { decodeHTMLStrict } from "entities/decode";
import { MAX_XML_DEPTH } from "./limits.ts";

export interface XmlFault {
  message: string;
  line?: number;
  column?: number;
}

const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const WINDOWS_REFERENCE = /&#(12[89]|1[3-5]\d|x[89][\da-f]);/i;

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

/** People write HTML's names, such as `&eacute;`. Any other name stays as it is. */
function htmlEntity(entity: string): string | undefined {
  const text = decodeHTMLStrict(entity);
  return text === entity ? undefined : text;
}

function isTooDeep(element: XmlElement, room: number): boolean {
  return (
    room === 0 || element.children.some((child) => child instanceof XmlElement && isTooDeep(child, room - 1))
  );
}

/** To XML `&#146;` is a control character. Its author meant what HTML makes of it, the ’ of Windows-1252. */
function mendWindowsReferences({ attributes, children }: XmlElement): void {
  const mend = (text: string): string =>
    text.replace(/[\x80-\x9f]/g, (control) => decodeHTMLStrict(`&#${control.charCodeAt(0)};`));
  for (const name of Object.keys(attributes)) attributes[name] = mend(attributes[name]);
  for (const child of children) {
    if (child instanceof XmlElement) mendWindowsReferences(child);
    else if (child instanceof XmlText) child.text = mend(child.text);
  }
}

export function parseRoot(text: string): XmlElement | XmlFault {
  // Blank lines before the declaration, and stray control characters, are errors to XML but not to people.
  const lenient = text.replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1").replace(NOT_XML, "\ufffd");
  const tooDeep = { message: `the XML is nested more than ${MAX_XML_DEPTH} deep` };
  try {
    const { root } = parseXml(lenient, {
      ignoreUndefinedEntities: true,
      resolveUndefinedEntity: htmlEntity,
      preserveCdata: true,
      includeOffsets: true,
    });
    if (!root) return { message: "the XML has no element" };
    if (isTooDeep(root, MAX_XML_DEPTH)) return tooDeep;
    if (WINDOWS_REFERENCE.test(text)) mendWindowsReferences(root);
    return root;
  } catch (error) {
    if (error instanceof RangeError) return tooDeep;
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
  const attributes = element?.attributes ?? {};
  const key = name in attributes ? name : Object.keys(attributes).find((one) => one.toLowerCase() === name);
  return key === undefined ? "" : attributes[key];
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
