import "./stories/writing.mjs";
import "./stories/applying.mjs";
import "./stories/teaching.mjs";
import "./stories/migrating.mjs";
import "./stories/spreading.mjs";
import "./stories/walkthrough.mjs";
import "./stories/hosting.mjs";
