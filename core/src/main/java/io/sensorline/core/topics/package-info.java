/** The topics and consumer groups, declared once. */
@NullMarked
package io.sensorline.core.topics;

import org.jspecify.annotations.NullMarked;
