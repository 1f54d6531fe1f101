// Reads Tiled's XML files into the shape of its JSON ones, so that the rest of the importer knows one format.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { messageOf, UserError } from '../../../../console/machine/errors.ts';
import type { ProjectFile } from '../../bundler/project-folder.ts';
import { parseJson, readDocument } from '../named-files.ts';

interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly Element[];
  readonly text: string;
}

type Json = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
const TEXT_NUMBERS = ['pixelsize'];
const TEXT_FLAGS = ['wrap', 'bold', 'italic', 'underline', 'strikeout', 'kerning'];

const OPTIONS = {
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  trimValues: false,
  ignorePiTags: true,
  // Numeric entities, which Tiled writes for line breaks.
  htmlEntities: true,
};

/** A map, a tileset or a template, in either format. Tiled itself goes by the content, whatever the file is called. */
export function readTiledFile(file: ProjectFile, kind: 'map' | 'tileset' | 'template'): unknown {
  const text = readDocument(file);
  if (!/^\s*</.test(text)) return parseJson(text, file);
  const root = parseXml(text.trimStart(), file);
  if (root.tag !== kind) throw new UserError(`${file.name}: is not a Tiled ${kind}; it holds a <${root.tag}>`);
  return convert(root, file);
}

function parseXml(text: string, file: ProjectFile): Element {
  if (text.includes('<!ENTITY'))
    throw new UserError(`${file.name}: defines XML entities, as Tiled never does. Remove them`);
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    throw new UserError(
      `${file.name}:${verdict.err.line}: is not valid XML (${verdict.err.msg.replace(/\s+/g, ' ')}). Save it again`,
    );
  }
  try {
    return toElements(new XMLParser(OPTIONS).parse(text))[0];
  } catch (error) {
    throw new UserError(`${file.name}: cannot be read as XML (${messageOf(error)}). Save it again`);
  }
}

function toElements(nodes: readonly Json[]): Element[] {
  return nodes
    .filter((node) => !('#text' in node))
    .map((node) => {
      const [tag] = Object.keys(node);
      const inner = node[tag] as Json[];
      const text = inner.map((child) => child['#text'] ?? '').join('');
      return { tag, attributes: (node[':@'] ?? {}) as Element['attributes'], children: toElements(inner), text };
    });
}

function convert(element: Element, file: ProjectFile): Json {
  const json: Json = { ...element.attributes };
  const lists: Record<string, Json[]> = {};
  const append = (key: string, item: Json): void => void (lists[key] ??= []).push(item);
  for (const child of element.children) {
    const { tag, attributes } = child;
    const isTileShapes = tag === 'objectgroup' && element.tag === 'tile';
    if (isTileShapes || tag === 'tileoffset' || element.tag === 'template') json[tag] = convert(child, file);
    else if (LAYER_TYPES.has(tag)) append('layers', { ...convert(child, file), type: LAYER_TYPES.get(tag) });
    else if (tag === 'tileset' || tag === 'tile' || tag === 'object') append(`${tag}s`, convert(child, file));
    else if (tag === 'properties') json.properties = child.children.map(convertProperty);
    else if (tag === 'animation') json.animation = child.children.map((frame) => frame.attributes);
    else if (tag === 'ellipse' || tag === 'capsule' || tag === 'point') json[tag] = true;
    else if (tag === 'polygon' || tag === 'polyline') json[tag] = convertPoints(attributes.points ?? '');
    else if (tag === 'text') json.text = convertText(child);
    else if (tag === 'data') Object.assign(json, convertData(child));
    else if (tag === 'image') Object.assign(json, convertImage(child, file));
  }
  return { ...json, ...lists };
}

function convertProperty({ attributes, children, text }: Element): Json {
  if (attributes.type === 'list') return { ...attributes, value: children.map(convertProperty) };
  if (attributes.type !== 'class') return { value: text, ...attributes };
  return { ...attributes, value: children.flatMap((properties) => properties.children.map(convertProperty)) };
}

function convertPoints(points: string): Json[] {
  return (points.match(/\S+/g) ?? []).map((point) => point.split(',')).map(([x, y]) => ({ x, y }));
}

function convertText({ attributes, text }: Element): Json {
  const style = Object.entries(attributes).map(([key, value]) => [
    key,
    TEXT_FLAGS.includes(key) ? value === '1' : TEXT_NUMBERS.includes(key) ? Number(value) : value,
  ]);
  return { ...Object.fromEntries(style), text };
}

function convertData(element: Element): Json {
  const { encoding, compression } = element.attributes;
  const cellsOf = ({ text, children }: Element): unknown =>
    encoding ? text : children.map(({ attributes }) => Number(attributes.gid ?? 0));
  const chunks = element.children.filter(({ tag }) => tag === 'chunk');
  return {
    encoding,
    compression,
    data: cellsOf(element),
    chunks: chunks.map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk) })),
  };
}

function convertImage({ attributes, children }: Element, file: ProjectFile): Json {
  if (children.length > 0) throw new UserError(`${file.name}: has an image embedded in it. Save that as a PNG file`);
  return { image: attributes.source, transparentcolor: attributes.trans };
}
