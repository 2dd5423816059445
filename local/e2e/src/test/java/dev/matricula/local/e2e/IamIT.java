package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.matricula.local.iam.Needs;
import dev.matricula.local.iam.Permission;
import dev.matricula.local.iam.Policies;
import dev.matricula.local.stack.Outputs;
import dev.matricula.local.stack.SamTemplate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import software.amazon.awssdk.services.ses.model.SendEmailRequest;

/** No emulator checks IAM. This holds every AWS call of the whole suite against the roles. */
@Order(Integer.MAX_VALUE)
class IamIT {
  private static final Set<Permission> NEEDED = new HashSet<>();

  private final Policies policies = new Policies(SamTemplate.read());

  @BeforeAll
  static void gatherTheCalls() {
    List.of("OutboxSweep", "EnrollmentTasks", "PaymentsTasks").forEach(SharedStack.STACK::sweep);
    SharedStack.STACK.awaitQuiet();
    SamTemplate template = SamTemplate.read();
    Policies policies = new Policies(template);
    Map<String, String> roles =
        template.resources(SamTemplate.FUNCTION).keySet().stream()
            .collect(Collectors.toMap(template::functionName, policies::roleOf));
    Needs needs = new Needs(SharedStack.STACK.account().aws());
    NEEDED.addAll(policies.neededByTriggers());
    SharedStack.AWS_CALLS.forEach(
        call -> needs.of(roles.get(call.function()), call.request()).forEach(NEEDED::add));
  }

  @Test
  void noRoleLacksAPermissionThatItsFunctionsUse() {
    assertThat(missing()).isEmpty();
  }

  @Test
  @DisabledIfSystemProperty(
      named = "it.test",
      matches = ".+",
      disabledReason = "Only the whole suite uses every permission.")
  void noRoleHasAPermissionThatItsFunctionsLeaveUnused() {
    assertThat(unused()).isEmpty();
  }

  @Test
  void mailComesFromTheOneAddressThatItsRoleMaySendFrom() {
    String sender =
        Outputs.of(SharedStack.STACK.account().aws(), SamTemplate.STACK).parameter("SenderEmail");
    assertThat(policies.statements("NotificationsRole"))
        .filteredOn(statement -> statement.get("Action").toString().contains("ses:"))
        .map(statement -> statement.get("Condition").toString())
        .containsExactly("{\"StringEquals\":{\"ses:FromAddress\":{\"Ref\":\"SenderEmail\"}}}");
    assertThat(SharedStack.AWS_CALLS.stream().map(SharedStack.AwsCall::request))
        .filteredOn(SendEmailRequest.class::isInstance)
        .allSatisfy(
            mail -> assertThat(((SendEmailRequest) mail).source()).endsWith("<" + sender + ">"));
  }

  @Test
  void aPermissionTakenAwayIsReportedAsMissing() {
    firstStatementOf("ReportingRole")
        .getAsJsonArray("Action")
        .remove(new JsonPrimitive("dynamodb:PutItem"));
    assertThat(missing())
        .containsExactly(new Permission("ReportingRole", "dynamodb:PutItem", "ReportingTable"));
  }

  @Test
  void anExtraActionAndAWildcardAreReportedAsTooWide() {
    firstStatementOf("LearningRole").getAsJsonArray("Action").add("dynamodb:Scan");
    firstStatementOf("RelayRole").addProperty("Resource", "*");
    assertThat(unused())
        .contains(
            new Permission("LearningRole", "dynamodb:Scan", "LearningTable"),
            new Permission("RelayRole", "dynamodb:Scan", "*"));
  }

  private JsonObject firstStatementOf(String role) {
    return policies.statements(role).get(0);
  }

  private List<Permission> missing() {
    return without(NEEDED, policies.granted());
  }

  private List<Permission> unused() {
    return without(policies.granted(), NEEDED);
  }

  private static List<Permission> without(Set<Permission> all, Set<Permission> known) {
    return all.stream().filter(each -> !known.contains(each)).toList();
  }
}
