/** TLS and tokens on a service's port, and its certificate for Kafka. */
@NullMarked
package io.sensorline.service.security;

import org.jspecify.annotations.NullMarked;
