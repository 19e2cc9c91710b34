/** What every service does as it starts. */
@NullMarked
package io.sensorline.service;

import org.jspecify.annotations.NullMarked;
