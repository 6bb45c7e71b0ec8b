/** A value that start-up sets once and the whole process reads: returns its getter and its setter. */
export function singleton<T>(name: string): [get: () => T, set: (value: T) => void] {
  let current: T | undefined;
  return [
    (): T => {
      if (current === undefined) throw new Error(`The ${name} is used before start-up has set it`);
      return current;
    },
    (value: T): void => {
      current = value;
    },
  ];
}
