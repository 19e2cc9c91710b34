/** Exactly once from a topic into a store that keeps its own offsets. */
@NullMarked
package io.sensorline.service.store;

import org.jspecify.annotations.NullMarked;
