// `rgame-console/lint`: a plugin for ESLint and for oxlint.
import { drawInLocalSpace } from './draw-in-local-space.ts';
import { noCoreInEngineLayer, noEngineInCoreLayer } from './layers.ts';
import { noInterpolationInHotPath } from './no-interpolation-in-hot-path.ts';
import { noLiteralText } from './no-literal-text.ts';
import { noNeedlessAllocation } from './no-needless-allocation.ts';
import type { Rule } from './rule.ts';

export const rules: Readonly<Record<string, Rule>> = {
  'draw-in-local-space': drawInLocalSpace,
  'no-core-in-engine-layer': noCoreInEngineLayer,
  'no-engine-in-core-layer': noEngineInCoreLayer,
  'no-interpolation-in-hot-path': noInterpolationInHotPath,
  'no-literal-text': noLiteralText,
  'no-needless-allocation': noNeedlessAllocation,
};

const ALLOCATION_RULES = ['no-interpolation-in-hot-path', 'no-needless-allocation'];
const setTo = (level: string, names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [`rgame/${name}`, level]));

/** The layer rules are off, since only a project can say which of its files are in which layer. */
export const DEFAULT_RULES: Record<string, string> = setTo('error', [
  'draw-in-local-space',
  'no-literal-text',
  ...ALLOCATION_RULES,
]);

/** A test's stubs and fixtures are not on any frame that ships. */
export const TEST_RULES: { files: string[]; rules: Record<string, string> } = {
  files: ['**/test/**', '**/*.test.*'],
  rules: setTo('off', ALLOCATION_RULES),
};

const plugin = { meta: { name: 'rgame' }, rules, configs: { recommended: [] as object[] } };
plugin.configs.recommended.push({ plugins: { rgame: plugin }, rules: DEFAULT_RULES }, TEST_RULES);

export default plugin;
