// Checks data that comes from storage, a file or a link. A shape returns the value, typed, or throws.

export type Shape<Value> = (data: unknown) => Value;
export type Of<S> = S extends Shape<infer Value> ? Value : never;

function checked<Value>(holds: (data: unknown) => boolean): Shape<Value> {
  return (data) => {
    if (!holds(data)) {
      throw new TypeError("unexpected data");
    }
    return data as Value;
  };
}

export const text = checked<string>((data) => typeof data === "string");
export const truth = checked<boolean>((data) => typeof data === "boolean");
export const natural = checked<number>(
  (data) => Number.isInteger(data) && (data as number) >= 0 && (data as number) < 2 ** 31,
);
export const integer = checked<number>((data) => Number.isInteger(data) && Math.abs(data as number) < 2 ** 31);
export const anyObject = checked<Record<string, unknown>>((data) => typeof data === "object" && data !== null);

export function oneOf<const Value extends string>(...values: Value[]): Shape<Value> {
  return checked((data) => values.includes(data as Value));
}

export function orNull<Value>(shape: Shape<Value>): Shape<Value | null> {
  return (data) => (data === null ? null : shape(data));
}

/** The field may be absent, as it is from work that was saved before the field existed. */
export function optional<Value>(shape: Shape<Value>, otherwise: Value): Shape<Value> {
  return (data) => (data === undefined ? otherwise : shape(data));
}

export function listOf<Item>(item: Shape<Item>, least = 0): Shape<Item[]> {
  const list = checked<unknown[]>((data) => Array.isArray(data) && data.length >= least);
  return (data) => list(data).map((entry) => item(entry));
}

export function tableOf<Value>(shape: Shape<Value>): Shape<Record<string, Value>> {
  return (data) => Object.fromEntries(Object.entries(anyObject(data)).map(([key, value]) => [key, shape(value)]));
}

export function record<Fields extends Record<string, Shape<unknown>>>(
  fields: Fields,
): Shape<{ [Key in keyof Fields]: Of<Fields[Key]> }> {
  return (data) =>
    Object.fromEntries(Object.entries(fields).map(([key, shape]) => [key, shape(anyObject(data)[key])])) as never;
}
