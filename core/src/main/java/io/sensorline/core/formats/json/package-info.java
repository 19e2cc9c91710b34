/** JSON and JSON Lines, flat or nested. */
@NullMarked
package io.sensorline.core.formats.json;

import org.jspecify.annotations.NullMarked;
