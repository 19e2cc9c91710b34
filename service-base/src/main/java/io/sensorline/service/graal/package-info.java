/** What a native image needs to know. Only GraalVM's builder runs this code. */
@NullMarked
package io.sensorline.service.graal;

import org.jspecify.annotations.NullMarked;
