package io.sensorline.broker.rights;

import io.sensorline.core.security.Access;
import io.sensorline.core.security.Credentials;
import io.sensorline.core.security.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.kafka.common.Endpoint;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclBindingFilter;
import org.apache.kafka.common.errors.InvalidRequestException;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.server.authorizer.AclCreateResult;
import org.apache.kafka.server.authorizer.AclDeleteResult;
import org.apache.kafka.server.authorizer.Action;
import org.apache.kafka.server.authorizer.AuthorizableRequestContext;
import org.apache.kafka.server.authorizer.AuthorizationResult;
import org.apache.kafka.server.authorizer.Authorizer;
import org.apache.kafka.server.authorizer.AuthorizerServerInfo;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds each client to the {@link Rights} of its certificate's role. A node with no secrets allows all, on loopback. */
public class RoleAuthorizer implements Authorizer {
    private static final Logger LOG = LoggerFactory.getLogger(RoleAuthorizer.class);

    /** Both are bounded by the certificates that the authority has signed. */
    private final Map<String, Optional<Role>> roles = new ConcurrentHashMap<>();

    private final Set<List<Object>> told = ConcurrentHashMap.newKeySet();

    private volatile @Nullable Access access;

    @Override
    public void configure(Map<String, ?> settings) {
        Object folder = settings.get(Credentials.KEY);
        access = folder == null ? null : new Credentials(Path.of(folder.toString())).access();
    }

    @Override
    public List<AuthorizationResult> authorize(AuthorizableRequestContext request, List<Action> actions) {
        Access known = access;
        if (known == null) {
            return Collections.nCopies(actions.size(), AuthorizationResult.ALLOWED);
        }
        String subject = request.principal().getName();
        Optional<Role> role = roles.computeIfAbsent(subject, known::roleOf);
        List<AuthorizationResult> results = new ArrayList<>(actions.size());
        for (Action action : actions) {
            ResourcePattern resource = action.resourcePattern();
            boolean allowed = role.isPresent()
                    && Rights.allow(role.get(), action.operation(), resource.resourceType(), resource.name());
            if (!allowed
                    && action.logIfDenied()
                    && told.add(List.of(subject, action.operation(), resource.resourceType()))) {
                LOG.warn(
                        "Refused {} on a {} to {} at {}: {}",
                        action.operation(),
                        resource.resourceType(),
                        subject,
                        request.clientAddress().getHostAddress(),
                        role.isPresent() ? "its role has no such right" : "its certificate has been replaced");
            }
            results.add(allowed ? AuthorizationResult.ALLOWED : AuthorizationResult.DENIED);
        }
        return results;
    }

    @Override
    public Map<Endpoint, CompletableFuture<Void>> start(AuthorizerServerInfo server) {
        return server.endpoints().stream()
                .collect(Collectors.toMap(endpoint -> endpoint, _ -> CompletableFuture.completedFuture(null)));
    }

    @Override
    public List<CompletableFuture<AclCreateResult>> createAcls(
            AuthorizableRequestContext request, List<AclBinding> bindings) {
        return Collections.nCopies(bindings.size(), CompletableFuture.completedFuture(new AclCreateResult(fixed())));
    }

    @Override
    public List<CompletableFuture<AclDeleteResult>> deleteAcls(
            AuthorizableRequestContext request, List<AclBindingFilter> filters) {
        return Collections.nCopies(filters.size(), CompletableFuture.completedFuture(new AclDeleteResult(fixed())));
    }

    @Override
    public Iterable<AclBinding> acls(AclBindingFilter filter) {
        return List.of();
    }

    @Override
    public void close() {}

    private static InvalidRequestException fixed() {
        return new InvalidRequestException("Sensorline's brokers have fixed rights for each role, and no ACLs");
    }
}
