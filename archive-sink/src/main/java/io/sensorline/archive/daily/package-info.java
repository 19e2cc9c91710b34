/** Daily files: closing the archive when its day is over, and compressing what is closed. */
@NullMarked
package io.sensorline.archive.daily;

import org.jspecify.annotations.NullMarked;
