package dev.matricula.local.generated;

import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.CustomDefinition.AttributeInclusion;
import com.github.victools.jsonschema.generator.CustomDefinition.DefinitionType;
import com.github.victools.jsonschema.generator.CustomPropertyDefinition;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.github.victools.jsonschema.generator.impl.module.EnumModule;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.json.StoredAs;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Text;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The JSON Schemas of the records and enums that events carry, from the Java types. */
final class DataSchemas {
  private static final JsonMapper MAPPER = JsonMapper.builder().build();

  /** Values. The files that they refer to hold patterns and limits, and are written by hand. */
  private static final Map<Class<?>, Map<String, ?>> VALUES =
      Map.of(
          long.class, Map.of("type", "integer", "format", "int64"),
          Long.class, Map.of("type", "integer", "format", "int64"),
          Instant.class, Map.of("type", "string", "format", "date-time"),
          Duration.class, Map.of("type", "string"),
          ZoneId.class, Map.of("type", "string"),
          CohortId.class, ref("Id.json"),
          EnrollmentId.class, ref("Id.json"),
          Money.class, ref("Money.json"),
          Student.class, ref("Student.json"));

  /** Fields of which the Java type says too little. The API's replies hold a null payer. */
  private static final Map<String, Map<String, ?>> FIELDS =
      Map.of(
          "Balance.currency", ref("Currency.json"),
          "CertificateFacts.number", ref("CertificateNumber.json"),
          "Unmatched.payer", Map.of("type", new String[] {"string", "null"}));

  private static final Set<String> NEVER_NEGATIVE =
      Set.of(
          "Balance.received",
          "Balance.refunded",
          "Balance.chargedBack",
          "Balance.owed",
          "CohortFacts.revision",
          "CohortFacts.capacity",
          "LedgerSummary.kept",
          "LedgerSummary.reopenings",
          "OutboxLag.seconds");

  /** Every other record and enum has a file of its own. */
  private static final Set<Class<?>> INLINE =
      Set.of(
          LedgerSummary.Owed.Status.class,
          LedgerSummary.CheckoutFailure.class,
          RollCall.Purpose.class,
          RollCall.Announcement.class);

  private final ContractJavadoc javadoc;
  private final Map<String, JsonObject> files = new TreeMap<>();
  private final Set<Class<?>> seen = new HashSet<>();

  DataSchemas(ContractJavadoc javadoc) {
    this.javadoc = javadoc;
  }

  /** The schemas by file name: of each type that {@link #fileOf} was given, and all inside it. */
  Map<String, JsonObject> files() {
    return files;
  }

  String fileOf(Class<?> type) {
    String title =
        type == LedgerSummary.Decision.Cause.class ? "DecisionCause" : type.getSimpleName();
    if (seen.add(type)) {
      ObjectNode schema = generator(type).generateSchema(type).put("title", title);
      if (files.put(title + ".json", JsonParser.parseString(schema.toString()).getAsJsonObject())
          != null) {
        throw new IllegalStateException("Two types of the contracts are called " + title);
      }
    }
    return title + ".json";
  }

  private SchemaGenerator generator(Class<?> root) {
    var config =
        new SchemaGeneratorConfigBuilder(SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
            .with(Option.INLINE_ALL_SCHEMAS)
            .without(Option.FLATTENED_ENUMS);
    config
        .forTypesInGeneral()
        .withPropertySorter((unusedFirst, unusedSecond) -> 0)
        .withDescriptionResolver(
            scope -> scope.getType().getErasedType() == root ? javadoc.of(root) : null)
        .withCustomDefinitionProvider(
            (type, context) ->
                type.getErasedType() == root ? null : definition(type.getErasedType()));
    config
        .forFields()
        .withPropertyNameOverrideResolver(field -> jsonName(component(field)))
        .withRequiredCheck(
            field -> !component(field).getAnnotatedType().isAnnotationPresent(Nullable.class))
        .withDescriptionResolver(
            field -> field.isFakeContainerItemScope() ? null : javadoc.of(field.getRawMember()))
        .withNumberInclusiveMinimumResolver(
            field -> NEVER_NEGATIVE.contains(path(field)) ? BigDecimal.ZERO : null)
        .withCustomDefinitionProvider((field, context) -> definition(field));
    // The enums come last, so that one with a file of its own is referred to.
    return new SchemaGenerator(config.with(new EnumModule(Json::word)).build());
  }

  private @Nullable CustomDefinition definition(Class<?> type) {
    Map<String, ?> schema = VALUES.get(type);
    if (schema == null && Text.class.isAssignableFrom(type)) {
      schema = Map.of("type", "string");
    } else if (schema == null && (type.isRecord() || type.isEnum()) && !INLINE.contains(type)) {
      schema = ref(fileOf(type));
    }
    return schema == null
        ? null
        : new CustomDefinition(
            MAPPER.valueToTree(schema), DefinitionType.INLINE, AttributeInclusion.NO);
  }

  private static @Nullable CustomPropertyDefinition definition(FieldScope field) {
    boolean owners =
        field.isContainerType() && field.getContainerItemType().getErasedType() == PersonKey.class;
    Map<String, ?> schema = owners ? ref("Owners.json") : FIELDS.get(path(field));
    return schema == null ? null : new CustomPropertyDefinition(MAPPER.valueToTree(schema));
  }

  private static RecordComponent component(FieldScope field) {
    return Arrays.stream(field.getRawMember().getDeclaringClass().getRecordComponents())
        .filter(component -> component.getName().equals(field.getDeclaredName()))
        .findFirst()
        .orElseThrow();
  }

  private static String jsonName(RecordComponent component) {
    StoredAs stored = component.getAnnotation(StoredAs.class);
    return stored == null ? Json.snake(component.getName()) : stored.value();
  }

  private static String path(FieldScope field) {
    return field.getRawMember().getDeclaringClass().getSimpleName() + "." + field.getDeclaredName();
  }

  private static Map<String, ?> ref(String file) {
    return Map.of("$ref", file);
  }
}
