/** Shares one promise among all who ask for a key. A rejected one is forgotten, so the next call tries again. */
export function remember<Value>(make: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const promises = new Map<string, Promise<Value>>();
  return (key) => {
    let promise = promises.get(key);
    if (!promise) {
      promise = make(key);
      promises.set(key, promise);
      promise.catch(() => promises.delete(key));
    }
    return promise;
  };
}
