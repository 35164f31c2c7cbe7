// The page's one WebSocket, which comes back by itself after a sleeping phone, a lost signal or a restart of the game.

const PatienceMs = 5000;
const QuietMs = 10000;
const LongestRetryMs = 3000;

export class Link {
    /**
     * @param {(isOpen: boolean) => void} onChange
     * @param {(message: Message) => void} onMessage
     */
    constructor(onChange, onMessage) {
        this.onChange = onChange;
        this.onMessage = onMessage;
        /** @type {WebSocket | null} */
        this.socket = null;
        this.timer = 0;
        this.isWaiting = false;
        this.failures = 0;
        // A phone that wakes may hold a socket that is long dead.
        document.addEventListener("visibilitychange", () => this.ping());
        window.addEventListener("online", () => this.ping());
    }

    connect() {
        this.stop();
        this.socket = new WebSocket(`ws://${location.host}/socket`);
        this.socket.onopen = () => this.opened();
        this.socket.onmessage = event => this.heard(event.data);
        this.socket.onclose = () => this.lost();
        this.after(PatienceMs + 1000 * Math.min(this.failures, 10), () => this.lost());
    }

    /** Leaves, and does not come back until connect(). */
    stop() {
        clearTimeout(this.timer);
        this.isWaiting = false;
        if (this.socket) {
            this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
            this.socket.close();
        }
        this.socket = null;
    }

    /**
     * Sends a message if the link is open. Its reply may be slow, so a ping finds out whether the link is alive.
     * @param {object} message
     */
    send(message) {
        if (this.socket && this.socket.readyState === WebSocket.OPEN) {
            this.socket.send(JSON.stringify(message));
            if (!this.isWaiting)
                this.after(1000, () => this.ping());
        }
    }

    ping() {
        if (this.socket && this.socket.readyState === WebSocket.OPEN && !this.isWaiting) {
            this.socket.send(JSON.stringify({type: "ping"}));
            this.isWaiting = true;
            this.after(PatienceMs, () => this.lost());
        }
    }

    opened() {
        this.after(QuietMs, () => this.ping());
        this.onChange(true);
    }

    /** @param {string} text */
    heard(text) {
        this.failures = 0;
        this.isWaiting = false;
        this.after(QuietMs, () => this.ping());
        this.onMessage(JSON.parse(text));
    }

    lost() {
        this.stop();
        // The chance keeps a whole class from coming back in the same instant.
        const wait = Math.min(LongestRetryMs, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
        this.after(wait, () => this.connect());
        this.onChange(false);
    }

    /**
     * @param {number} ms
     * @param {() => void} step
     */
    after(ms, step) {
        clearTimeout(this.timer);
        this.timer = setTimeout(step, ms);
    }
}
