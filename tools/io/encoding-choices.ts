/** The encodings to offer in a menu. This file imports nothing, so that a page may load it early. */

export interface EncodingChoice {
  /** For the `encoding` option. */
  label: string;
  name: string;
}

export const ENCODING_CHOICES: EncodingChoice[] = [
  { label: "utf-8", name: "Unicode (UTF-8)" },
  { label: "utf-16le", name: "Unicode (UTF-16, little-endian)" },
  { label: "utf-16be", name: "Unicode (UTF-16, big-endian)" },
  { label: "windows-1252", name: "Western (Windows-1252)" },
  { label: "macintosh", name: "Western (Mac OS)" },
  { label: "windows-1256", name: "Arabic (Windows-1256)" },
  { label: "windows-1257", name: "Baltic (Windows-1257)" },
  { label: "windows-1250", name: "Central European (Windows-1250)" },
  { label: "iso-8859-2", name: "Central European (ISO-8859-2)" },
  { label: "gbk", name: "Chinese, simplified (GBK)" },
  { label: "big5", name: "Chinese, traditional (Big5)" },
  { label: "windows-1251", name: "Cyrillic (Windows-1251)" },
  { label: "koi8-r", name: "Cyrillic (KOI8-R)" },
  { label: "koi8-u", name: "Cyrillic (KOI8-U)" },
  { label: "ibm866", name: "Cyrillic (DOS 866)" },
  { label: "windows-1253", name: "Greek (Windows-1253)" },
  { label: "windows-1255", name: "Hebrew (Windows-1255)" },
  { label: "shift_jis", name: "Japanese (Shift-JIS)" },
  { label: "euc-jp", name: "Japanese (EUC-JP)" },
  { label: "euc-kr", name: "Korean (EUC-KR)" },
  { label: "windows-874", name: "Thai (Windows-874)" },
  { label: "windows-1254", name: "Turkish (Windows-1254)" },
  { label: "windows-1258", name: "Vietnamese (Windows-1258)" },
];
