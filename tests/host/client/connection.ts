import { DROPPED_CLOSE_CODE } from "../server/kinds.ts";
import { createStrictProxy } from "./api-guards.ts";

const RECONNECTION_DELAY_MS = 1000;

let socket: WebSocket;
let lastId = 0;
let handlers;
const bufferedFrames = [];
const pendingRequests = new Map();
const listeners = new Map<string, Set<(...args) => void>>();

/** The frames that wait for a reconnection. Undefined while the socket is connected. */
let unsentFrames: object[] | undefined;

const sendFrame = (frame) => (unsentFrames ? unsentFrames.push(frame) : socket.send(JSON.stringify(frame)));

function emitLocalEvent(event, ...args) {
  for (const listener of [...(listeners.get(event) ?? [])]) listener(...args);
}

// The client buffers what it sends until it reconnects. A pending request never settles, and the server does not send
// what the client missed (foundryvtt#10562, which quotes Socket.IO's "Delivery guarantees").
async function reconnectToServer() {
  unsentFrames = [];
  emitLocalEvent("disconnect", "transport close");
  await new Promise((resolve) => setTimeout(resolve, RECONNECTION_DELAY_MS));
  await connectToServer();
  const frames = unsentFrames;
  unsentFrames = undefined;
  for (const frame of frames) sendFrame(frame);
  emitLocalEvent("connect");
}

function sendRequest(frame) {
  return new Promise((resolve, reject) => {
    pendingRequests.set(++lastId, { resolve, reject });
    sendFrame({ ...frame, id: lastId });
  });
}

function handleFrame(frame) {
  const pendingRequest = pendingRequests.get(frame.id);
  pendingRequests.delete(frame.id);
  if (frame.kind === "rejected") return pendingRequest.reject(new Error(frame.message));
  if (frame.kind === "emitted") return emitLocalEvent(frame.event, frame.data, frame.sender);
  const result = handlers[frame.kind]?.(frame);
  pendingRequest?.resolve(result);
}

/** Opens the socket and resolves to the `world` frame. Later frames are buffered until `setFrameHandlers`. */
export function connectToServer() {
  socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  socket.addEventListener("close", ({ code }) => void (code === DROPPED_CLOSE_CODE && reconnectToServer()));
  return new Promise((resolve, reject) => {
    socket.addEventListener("error", () =>
      reject(new Error(`The socket connection failed for the query "${location.search}"`)),
    );
    socket.addEventListener("message", ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.kind === "world") resolve(frame);
      else if (handlers) handleFrame(frame);
      else bufferedFrames.push(frame);
    });
  });
}

export function setFrameHandlers(handlersByKind) {
  handlers = handlersByKind;
  for (const frame of bufferedFrames.splice(0)) handleFrame(frame);
}

export const requestModification = (operation) => sendRequest({ kind: "modify", request: operation });
export const requestPackConfiguration = (pack, changes) => sendRequest({ kind: "configurePack", pack, changes });
export const pingServer = () => sendRequest({ kind: "ping" });

// wiki api/sockets.md
export const gameSocket = createStrictProxy("game.socket", {
  get connected() {
    return socket.readyState === WebSocket.OPEN;
  },
  on(event, listener) {
    listeners.set(event, (listeners.get(event) ?? new Set()).add(listener));
  },
  off(event, listener) {
    listeners.get(event)?.delete(listener);
  },
  emit(event, data, options) {
    if (typeof options === "function") throw new Error("The test host does not model socket acknowledgements");
    sendFrame({ kind: "emit", event, data, recipients: options?.recipients });
  },
});
