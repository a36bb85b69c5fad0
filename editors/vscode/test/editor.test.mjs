import "./stories/writing.mjs";
import "./stories/applying.mjs";
import "./stories/teaching.mjs";
import "./stories/hosting.mjs";
