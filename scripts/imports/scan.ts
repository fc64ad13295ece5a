import { parseSync, Visitor } from 'rolldown/utils';

/** Every module that a file names: by import or export, of values or types, by `require`, or as a worker. */
export function specifiersIn(file: string, source: string): string[] {
  const { program, errors } = parseSync(file, source);
  if (errors.length > 0) throw new SyntaxError(`${file}: ${errors[0].message}`);

  const specifiers = new Set<string>();
  const add = (node?: { type: string; value?: unknown } | null): void => {
    if (node?.type === 'Literal' && typeof node.value === 'string') specifiers.add(node.value);
  };
  const addSource = (node: { source: Parameters<typeof add>[0] }): void => add(node.source);

  new Visitor({
    ImportDeclaration: addSource,
    ImportExpression: addSource,
    ExportAllDeclaration: addSource,
    ExportNamedDeclaration: addSource,
    TSImportType: addSource,
    CallExpression({ callee, arguments: [specifier] }) {
      if (callee.type === 'Identifier' && callee.name === 'require') add(specifier);
    },
    NewExpression({ callee, arguments: [specifier, base] }) {
      const isUrl = callee.type === 'Identifier' && callee.name === 'URL';
      if (isUrl && base && source.slice(base.start, base.end) === 'import.meta.url') add(specifier);
    },
  }).visit(program);
  return [...specifiers];
}
