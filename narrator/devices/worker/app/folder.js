// The files in Python's memory, and which of the home folder's have changed.

// game.bin holds the length of an index, the index of [path, size], and the files.
export function filesIn(bytes) {
  let at = 4 + new DataView(bytes).getUint32(0);
  return JSON.parse(new TextDecoder().decode(bytes.slice(4, at))).map(([path, size]) => {
    at += size;
    return [path, new Uint8Array(bytes, at - size, size)];
  });
}

export function put(FS, folder, files) {
  const made = new Set();
  FS.mkdirTree(folder);
  for (const [name, bytes] of files) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) FS.mkdirTree(parent);
    made.add(parent);
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

export class Folder {
  touched = new Set();

  // Every change passes through these calls, so the folder is never searched for them.
  constructor(FS, folder, files) {
    Object.assign(this, { FS, prefix: `${folder}/` });
    put(FS, folder, files);
    this.watch("write", (stream) => [stream.path]);
    this.watch("ftruncate", (number) => [FS.getStream(number).path]);
    this.watch("rename", (from, to) => [from, to]);
    this.watch("unlink", (path) => [path]);
  }

  watch(name, pathsIn) {
    const original = this.FS[name];
    this.FS[name] = (...given) => {
      for (const path of pathsIn(...given)) this.touched.add(path);
      return original.apply(this.FS, given);
    };
  }

  // Return each [name, bytes, or null if it has gone]. Drafts and staging begin with a dot.
  changes() {
    const paths = [...this.touched].filter((path) => path.startsWith(this.prefix) && !path.includes("/."));
    this.touched.clear();
    return paths.map((path) => [
      path.slice(this.prefix.length),
      this.FS.analyzePath(path).exists ? this.FS.readFile(path) : null,
    ]);
  }
}
