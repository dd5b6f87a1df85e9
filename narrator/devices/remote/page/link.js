// The socket. A phone may leave a dead one looking open, so we ask it for signs of life.

const PING_MS = 4000;
const SILENT_MS = 10000;
const WOKEN_MS = 2000;
const RETRY_MS = 1000;

export const linkTo = (hello, onMessage, onLost) => new Link(hello, onMessage, onLost);

class Link {
  constructor(hello, onMessage, onLost) {
    Object.assign(this, { hello, onMessage, onLost });
    setInterval(() => this.ping(SILENT_MS), PING_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    window.addEventListener("online", () => this.check());
  }

  open() {
    this.close();
    this.wanted = true;
    this.socket = new WebSocket(`ws://${location.host}/`);
    this.socket.onopen = () => this.send(this.hello());
    this.socket.onclose = () => this.lose();
    this.socket.onmessage = (event) => {
      this.expect(0);
      this.seated = true;
      this.onMessage(JSON.parse(event.data));
    };
    this.expect(2 * SILENT_MS);
  }

  close() {
    this.wanted = this.seated = false;
    this.expect(0);
    clearTimeout(this.retry);
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
      this.socket = null;
    }
  }

  send(message) {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket.send(JSON.stringify(message));
    return open;
  }

  check() {
    if (this.seated) {
      this.expect(0);
      this.ping(WOKEN_MS);
    } else if (this.wanted) this.open();
  }

  ping(patience) {
    if (this.seated && !this.deadline && this.send({ type: "ping" })) this.expect(patience);
  }

  expect(within) {
    clearTimeout(this.deadline);
    this.deadline = within && setTimeout(() => this.lose(), within);
  }

  lose() {
    this.close();
    this.wanted = true;
    this.retry = setTimeout(() => this.open(), RETRY_MS);
    this.onLost();
  }
}
