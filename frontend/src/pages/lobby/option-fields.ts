import { range } from "../../ui/controls/choice-values";

type Schema = {
  $ref?: string;
  $defs?: Record<string, Schema>;
  properties?: Record<string, Schema>;
  type?: string;
  title?: string;
  description?: string;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  default?: unknown;
};

/** An option as the lobby offers it: a switch, or else a choice among `values`. */
type OptionField = {
  name: string;
  title: string;
  description?: string;
  values?: (string | number)[];
  usual?: unknown;
};

/** The options in a game's JSON Schema that are booleans, enums or bounded integers. */
export function optionFields(root: Schema): OptionField[] {
  const resolve = (schema: Schema): Schema => ({
    ...root.$defs?.[schema.$ref?.split("/").at(-1) ?? ""],
    ...schema,
  });
  return Object.entries(resolve(root).properties ?? {}).flatMap(([name, property]) => {
    const {
      type,
      title = name,
      description,
      enum: listed,
      minimum,
      maximum,
      default: usual,
    } = resolve(property);
    if (type === "boolean") return [{ name, title, description, usual }];
    const bounded = type === "integer" && minimum !== undefined && maximum !== undefined;
    const values = listed ?? (bounded ? range(minimum, maximum) : undefined);
    return values ? [{ name, title, description, values, usual }] : [];
  });
}
