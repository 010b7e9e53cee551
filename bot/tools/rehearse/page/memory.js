// What a reload keeps: who you are, the open tab, what was read and what is not yet sent.

export function recall(...key) {
  return JSON.parse(sessionStorage.getItem(key.join()));
}

export function remember(value, ...key) {
  sessionStorage.setItem(key.join(), JSON.stringify(value));
}
