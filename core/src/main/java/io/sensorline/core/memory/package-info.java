/** What keeps a program small on a small machine. */
@NullMarked
package io.sensorline.core.memory;

import org.jspecify.annotations.NullMarked;
