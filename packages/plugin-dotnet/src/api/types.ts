// In any text here, «Name|id» refers to a type, and «Name|id#Member» to a member.

/** Markdown, from an XML doc comment. */
export interface Docs {
  summary?: string;
  remarks?: string;
  example?: string;
  returns?: string;
  typeParameters?: Record<string, string>;
  parameters?: Record<string, string>;
  exceptions?: string[];
  seeAlso?: string[];
}

export interface Declared {
  name: string;
  declaration: string;
  typeParameters?: string[];
  parameters?: string[];
  /** The message, which may be empty. */
  obsolete?: string;
  docs?: Docs;
}

export interface ApiMember extends Declared {
  kind: 'constructor' | 'value' | 'field' | 'property' | 'method' | 'event' | 'operator';
  /** For an operator, whose name would make none: `op_Addition`. */
  anchor?: string;
  /** What follows the name to tell overloads apart: `<T>(string, int)`. */
  overload?: string;
  /** As C#. */
  default?: string;
  /** The id of the type that an extension method extends. */
  extends?: string;
}

export interface ApiType extends Declared {
  /** `Acme.Pair-2`, where `name` is `Pair<A, B>`. */
  id: string;
  kind: 'class' | 'record' | 'struct' | 'interface' | 'enum' | 'delegate';
  namespace: string;
  assembly: string;
  /** From the root down, without `object`. */
  bases?: string[];
  interfaces?: string[];
  /** For an attribute. */
  usage?: { targets: string[]; allowMultiple?: boolean; inherited?: boolean };
  members: ApiMember[];
}
