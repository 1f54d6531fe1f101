// The engine layer is a game's logic, which runs in a cart and in a test. The core layer is what touches the computer.
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { isInside } from '../bundler/project-folder.ts';
import type { Node, Rule } from './rule.ts';

/** `folders` holds the other layer's files, from where the linter is run. */
const OPTIONS = {
  type: 'object',
  properties: { folders: { type: 'array', items: { type: 'string' } } },
  additionalProperties: false,
};

function layerRule(description: string, message: string, isOtherLayer: (packageName: string) => boolean): Rule {
  return {
    meta: { type: 'problem', docs: { description }, messages: { crosses: message }, schema: [OPTIONS] },
    create(context) {
      const { folders = [] } = (context.options[0] ?? {}) as { folders?: readonly string[] };
      const check = (node: Node | undefined): void => {
        const name = node?.value;
        if (!node || typeof name !== 'string') return;
        const file = path.resolve(context.cwd, path.dirname(context.filename), name);
        const crosses = name.startsWith('.')
          ? folders.some((folder) => isInside(path.resolve(context.cwd, folder), file))
          : isOtherLayer(name);
        if (crosses) context.report({ node, messageId: 'crosses', data: { name } });
      };
      const checkSource = ({ source }: Node): void => check(source);
      return {
        ImportDeclaration: checkSource,
        ImportExpression: checkSource,
        ExportAllDeclaration: checkSource,
        ExportNamedDeclaration: checkSource,
        CallExpression: (node) => node.callee.name === 'require' && check(node.arguments[0]),
      };
    },
  };
}

export const noCoreInEngineLayer: Rule = layerRule(
  'The engine layer must not import the core layer',
  "'{{name}}' belongs to the core layer, and this file must run without it. Have the core pass in what is needed.",
  (name) => isBuiltin(name) || /^(?:node:|@kmamal\/|webgpu$|rgame-console\/(?:console|dist)\/)/.test(name),
);

export const noEngineInCoreLayer: Rule = layerRule(
  'The core layer must not import the engine layer',
  "'{{name}}' belongs to the engine layer, which the core knows nothing of. Move what both need to a file that imports neither.",
  (name) => name === 'rgame-console/sdk',
);
