/** The one settings file of an installation: its keys, and the checks that name a bad one. */
@NullMarked
package io.sensorline.core.settings;

import org.jspecify.annotations.NullMarked;
