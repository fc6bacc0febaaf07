/**
 * Finds what a built script or style sheet uses that some browsers lack. Oxc and Lightning CSS know the syntax,
 * and MDN's data has the built-ins.
 */
import { createRequire } from "node:module";
import { transform } from "lightningcss";
import { parseSync, Visitor } from "oxc-parser";
import { transformWithOxc } from "vite";
import { targets } from "../tools/build/browsers.ts";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const GLOBALS = { ...api, ...javascript.builtins };

function isSupported({ __compat }, browsers) {
  return Object.entries(browsers).every(([name, version]) =>
    [__compat.support[name]]
      .flat()
      .some(
        ({ version_added: since, prefix, flags, alternative_name }) =>
          !prefix && !flags && !alternative_name && parseFloat(String(since).replace("≤", "")) <= version,
      ),
  );
}

/** Each member's name, and what it means on each class that has it. Minified code does not say which is meant. */
const MEMBERS = new Map();
for (const members of Object.values(GLOBALS))
  for (const [name, feature] of Object.entries(members))
    if (feature.__compat?.status?.standard_track) MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);

const LANGUAGE_MEMBERS = new Set(Object.values(javascript.builtins).flatMap(Object.keys));

const textOf = (node) => (node?.type === "TemplateLiteral" ? node.quasis[0].value.cooked : node?.value);

/** What a script calls and defines, its regular expressions, and the workers that it carries as text. */
export function readScript(code) {
  const [calls, defined, patterns, workers] = [new Set(), new Set(), new Set(), []];
  function call({ callee, arguments: [first, second], optional }) {
    if (callee.name === "RegExp" && typeof textOf(first) === "string" && !first.expressions?.length)
      patterns.add(String(new RegExp(textOf(first), textOf(second))));
    // core-js installs its polyfills with a call such as `$({ target: "Object" }, { hasOwn })`.
    if (first?.properties?.[0]?.key?.name === "target")
      for (const { key } of second?.properties ?? []) defined.add(key?.name);
    // `x?.()` is safe where x is missing.
    if (optional) return;
    if (callee.type === "Identifier") calls.add(callee.name);
    else if (callee.type === "MemberExpression" && !callee.computed)
      calls.add(
        `${Object.hasOwn(GLOBALS, callee.object.name) ? callee.object.name : ""}.${callee.property.name}`,
      );
  }
  function define(key, value) {
    // A field named `at` is no reason to overlook the array's method.
    if (value?.type.endsWith("FunctionExpression") || !LANGUAGE_MEMBERS.has(key?.name))
      defined.add(key?.name);
  }
  const defineMember = ({ key, value }) => define(key, value);
  const text = (node) => /^\(function\(.{1000}/s.test(textOf(node)) && workers.push(textOf(node));
  const { program, errors } = parseSync("script.js", code);
  if (errors.length > 0) throw new Error(errors[0].message);
  new Visitor({
    CallExpression: call,
    NewExpression: call,
    MethodDefinition: defineMember,
    PropertyDefinition: defineMember,
    Property: defineMember,
    AssignmentExpression: ({ left, right }) => define(left.property, right),
    Literal: (node) => (node.regex ? patterns.add(node.raw) : text(node)),
    TemplateLiteral: text,
  }).visit(program);
  return { code, calls, defined, patterns, workers };
}

/** The first line that Oxc would have to write differently for these browsers. */
async function newSyntax(code, browsers) {
  const [asIs, lowered] = await Promise.all(
    ["esnext", targets(browsers)].map((target) => transformWithOxc(code, "script.js", { target })),
  );
  const lines = new Set(lowered.code.split("\n"));
  const line = asIs.code.split("\n").find((other) => !lines.has(other));
  return line === undefined ? lowered.warnings.map(({ message }) => message) : [line.trim().slice(0, 200)];
}

/** `defined` has the names of the methods that the program itself defines, polyfills among them. */
export async function unsupportedInScript(script, browsers, defined = script.defined) {
  function isMissing(call) {
    const [owner, member] = call.split(".");
    if (defined.has(member ?? owner)) return false;
    if (owner && Object.hasOwn(GLOBALS, owner)) {
      const whole = GLOBALS[owner];
      const feature = [whole[`${member}_static`], whole[member], whole].find((part) => part?.__compat);
      return !isSupported(feature, browsers);
    }
    return MEMBERS.get(member)?.every((feature) => !isSupported(feature, browsers));
  }
  // A build only turns a literal that is too new into `RegExp("…")`, which fails when it runs.
  const patterns = await Promise.all(
    [...script.patterns].map((pattern) => newSyntax(`x = ${pattern}`, browsers)),
  );
  const syntax = await newSyntax(script.code, browsers);
  return [...new Set([...syntax, ...patterns.flat(), ...[...script.calls].filter(isMissing)])];
}

/** The lines that Lightning CSS would have to add for these browsers: prefixes, and older forms of new syntax. */
export function missingFromStyles(css, browsers) {
  const encode = (version) => (Math.floor(version) << 16) | (Math.round((version % 1) * 10) << 8);
  const versions = Object.entries({ ...browsers, ios_saf: browsers.safari });
  const lowered = transform({
    filename: "style.css",
    code: Buffer.from(css),
    minify: true,
    targets: Object.fromEntries(versions.map(([name, version]) => [name, encode(version)])),
  });
  const parts = (text) => String(text).split(/[{};]/);
  const present = new Set(parts(css));
  return [...new Set(parts(lowered.code).filter((part) => part.trim() && !present.has(part)))];
}
