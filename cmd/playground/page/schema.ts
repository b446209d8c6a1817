// Reads what `bookfig schema` prints.

export interface Schema {
  $ref?: string;
  description?: string;
  doNotSuggest?: boolean;
  type?: string[];
  enum?: string[];
  enumDescriptions?: string[];
  examples?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  items?: Schema;
  anyOf?: Schema[];
  allOf?: Schema[];
  definitions?: Record<string, Schema>;
}

/** A key or a value. */
export interface Word {
  text: string;
  help?: string;
}

/** Vocabulary knows the keys and values of each kind. */
export class Vocabulary {
  private readonly definitions: Record<string, Schema>;

  constructor(root: Schema) {
    this.definitions = root.definitions ?? {};
  }

  isKind(name: string): boolean {
    return Object.hasOwn(this.definitions, `kind-${name}`);
  }

  /** Says whether every kind has a key. */
  isCommon(key: string): boolean {
    return Object.hasOwn(this.definitions, `key-${key}`);
  }

  keys(kind: string | undefined, path: string[]): Word[] {
    return this.at(kind, path)
      .flatMap((schema) => Object.entries(schema.properties ?? {}))
      .filter(([, value]) => !value.doNotSuggest)
      .map(([text, value]) => ({ text, help: this.forms(value).find((form) => form.description)?.description }));
  }

  values(kind: string | undefined, path: string[]): Word[] {
    return this.at(kind, path).flatMap((schema) => {
      const truths = schema.type?.includes("boolean") ? ["true", "false"] : [];
      return (schema.enum ?? schema.examples ?? truths).map((text, i) => ({ text, help: schema.enumDescriptions?.[i] }));
    });
  }

  /** Says whether a key of a mark takes anchors. The schema has no type for them, and says so in words. */
  takesAnchors(path: string[]): boolean {
    const mark = path.at(-2) === "annotate" ? this.definitions.mark?.properties?.[path.at(-1) ?? ""] : undefined;
    return /Takes .*(anchor|\[centre|\[corner|\[A, B)/.test(mark?.description ?? "");
  }

  /** A panel has the keys of a figure, and so has `each` for its values. */
  private at(kind: string | undefined, path: string[]): Schema[] {
    let keys = path.slice(path.lastIndexOf("panels") + 1);
    if (keys[0] === "each" && keys.length > 1) keys = keys.slice(1);
    let found = this.forms({ $ref: kind ? `kind-${kind}` : "any-kind" });
    for (const key of keys) {
      found = found.flatMap((schema) => this.forms(schema.properties?.[key] ?? (schema.additionalProperties || {})));
    }
    return found;
  }

  /** Lists a schema with all that it refers to, allows, or is a list of. */
  private forms(schema: Schema): Schema[] {
    if (schema.doNotSuggest) return [];
    const target = schema.$ref ? this.definitions[schema.$ref.replace("#/definitions/", "")] : undefined;
    const inner = [target, schema.items, ...(schema.anyOf ?? []), ...(schema.allOf ?? [])];
    return [schema, ...inner.flatMap((form) => (form ? this.forms(form) : []))];
  }
}
