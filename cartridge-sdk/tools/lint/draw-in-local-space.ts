import { isFunction, memberName, type Node, type Rule, unwrapped, wrapped } from './rule.ts';

const PLACE = new Set(['x', 'y', 'angle', 'worldX', 'worldY', 'worldAngle']);
const DRAW_METHOD = /^(?:onDraw|draw(?:[A-Z].*)?)$/;

/** The class of the draw method that `this` belongs to here. One that extends nothing is no node. */
function drawingClass(node: Node): Node | null {
  for (let above = node.parent; above; above = above.parent) {
    const isMember = above.parent?.parent?.type === 'ClassBody';
    if (!isFunction(above) || (above.type === 'ArrowFunctionExpression' && !isMember)) continue;
    const owner =
      isMember &&
      !above.parent.static &&
      DRAW_METHOD.test(memberName(above.parent) ?? '') &&
      above.parent.parent.parent;
    return owner && owner.superClass ? owner : null;
  }
  return null;
}

function declares({ body }: Node, name: string): boolean {
  const namesOf = (member: Node): unknown[] =>
    member.kind === 'constructor'
      ? member.value.params.map(({ parameter }: Node) => (parameter?.left ?? parameter)?.name)
      : [memberName(member)];
  return body.body.flatMap(namesOf).includes(name);
}

/** Whether `holder.name` is the node's own place: through `this`, a component's `this.node`, or either's `transform`. */
function isOwnPlace(wrappedHolder: Node, name: string | null): boolean {
  const holder = unwrapped(wrappedHolder);
  const owner = name !== null && PLACE.has(name) && drawingClass(holder);
  if (!owner) return false;
  if (holder.type === 'ThisExpression') return owner.superClass.name !== 'Component' && !declares(owner, name);
  const through = holder.type === 'MemberExpression' && memberName(holder);
  if (through === 'transform' && unwrapped(holder.object).type === 'MemberExpression')
    return isOwnPlace(holder.object, name);
  return (through === 'node' || through === 'transform') && unwrapped(holder.object).type === 'ThisExpression';
}

export const drawInLocalSpace: Rule = {
  meta: {
    type: 'problem',
    docs: { description: "A draw method must not read its own node's position or angle, which is applied already" },
    messages: {
      twice:
        "The renderer has applied this node's `{{name}}` already, so this counts it twice. Draw about 0, 0, unturned.",
    },
    schema: [],
  },
  create(context) {
    const check = (node: Node, holder: Node): void => {
      const name = memberName(node);
      if (isOwnPlace(holder, name)) context.report({ node, messageId: 'twice', data: { name: name ?? '' } });
    };
    return {
      MemberExpression(node): void {
        const { parent } = wrapped(node);
        if (parent.operator !== '=' || parent.left !== wrapped(node)) check(node, node.object);
      },
      VariableDeclarator({ id, init }): void {
        if (id.type === 'ObjectPattern' && init) for (const property of id.properties) check(property, init);
      },
    };
  },
};
