/** What a gateway answers over HTTP, to the command and to any other sender. */
@NullMarked
package io.sensorline.core.intake;

import org.jspecify.annotations.NullMarked;
