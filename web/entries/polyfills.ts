/**
 * What the oldest browsers lack, for the workers and the single-file player. The site's legacy bundle finds its
 * own. test/supported-browsers.test.ts names any that is missing here.
 */
import "core-js/modules/es.array.at.js";
import "core-js/modules/es.array.find-last.js";
import "core-js/modules/es.array.find-last-index.js";
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.object.has-own.js";
import "core-js/modules/es.string.replace-all.js";
