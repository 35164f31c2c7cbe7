#include "core/content/diagram/diagram_reader.h"
#include "core/model/failure.h"

#include <QTest>

using namespace duelo;

class DiagramReaderTest : public QObject {
    Q_OBJECT

    /** The diagram's spoken text on one line, or the parse error. */
    static QString describeDiagram(const QString &text, DiagramSyntax syntax)
    {
        try {
            return DiagramReader::read(text, syntax).toSpokenText().section(u'\n', 1).replace(u'\n', u' ');
        } catch (const InvalidValue &error) {
            return error.getMessage();
        }
    }

    static QString describeMermaid(const QString &text) { return describeDiagram(text, DiagramSyntax::Mermaid); }
    static QString describePlantUml(const QString &text) { return describeDiagram(text, DiagramSyntax::PlantUml); }

private slots:
    void normalizesEquivalentRelationSyntax()
    {
        const QList<std::pair<QStringList, QString>> cases = {
            {{"A <|-- B", "B --|> A", "A<|--B;", "A <|- B", "A ^-- B", "B -up-|> A", "A <|\u2013 B"},
             "B inherits from A."},
            {{"A <|.. B", "B ..|> A", "B .u.|> A", "A <|-[dashed]- B"}, "B implements A."},
            {{"A *-- B", "B --* A", "A *--> B", "A *-right- B"}, "A is composed of B."},
            {{"A o-- B", "B --o A", "B <--o A"}, "A aggregates B."},
            {{"A --> B", "B <-- A", "A->B", "A -[#red]-> B", "A ----> B"}, "A has an association directed to B."},
            {{"A ..> B", "B <.. A", "A..>B"}, "A depends on B."},
            {{"A -- B", "A--B", "A - B"}, "A and B are associated."},
            {{"A <--> B"}, "A and B are associated, in both directions."},
            {{"A .. B", "A..B"}, "A and B are joined by a dashed line."},
            {{"A \"1\" *-- \"1..*\" B : has", "B \u201C1..*\u201D--*\u201C1\u201D A:has"},
             "A is composed of B; label: has; 1 at the end of A; 1..* at the end of B."},
            {{"A -- B : < owns"}, "A and B are associated; B owns A."},
            {{"A --> A : next"}, "A has an association directed to A; label: next."},
            {{"A <|-- B\nclass B extends A"}, "B inherits from A."},
        };
        for (const auto &[spellings, expected] : cases) {
            for (const QString &source : spellings) {
                QCOMPARE(describeMermaid("class A\nclass B\n" + source), "Class A. Class B. " + expected);
                QCOMPARE(describePlantUml("class A\nclass B\n" + source), "Class A. Class B. " + expected);
            }
        }
    }

    void readsMermaidClasses()
    {
        QCOMPARE(
            describeMermaid(
                "classDiagram\nclass Ação{\n <<Interface>>\n}\n<<enum>> Cor\nclass F <<Abstract>>\nS : <<Service>>"),
            "Interface Ação. Enumeration Cor. Abstract class F. Class S (Service).");
        QCOMPARE(describeMermaid("Box~T~ <|-- Crate\nBox : -Map~K, List~V~~ all\nclass C[\"My class\"]\nclass `A b`"),
                 "Class Box<T>: private Map<K, List<V>> all. Class Crate. Class My class. Class A b. "
                 "Crate inherits from Box<T>.");
        QCOMPARE(
            describeMermaid("class A {\n+f(x) List~int~\n#g()*\n+h() int$\n+i()$ int\n~j(): void\n-n: int$\n-m$: int\n"
                            "-next: Node*\n+~A()\n+k() const\n}"),
            "Class A: public f(x): List<int>; protected abstract g(); public static h(): int; public static i(): "
            "int; package j(): void; private static n: int; private static m: int; private next: Node*; public "
            "~A(); public k() const.");
        QCOMPARE(
            describeMermaid("namespace model {\nclass A:::pink { +x }\n}\nclass B {}\nLink --> Title"),
            "Class model::A: public x. Class B. Class Link. Class Title. Link has an association directed to Title.");
    }

    void readsPlantUmlClasses()
    {
        QCOMPARE(
            describePlantUml(
                "@startuml\nabstract class A<T extends B> #pink\n{\n{static} + n : int\n--\n+ {abstract} f()\n"
                ".. more ..\n- id : int {unique}\n}\nenum E { X, Y }\nabstract D\n@enduml"),
            "Abstract class A<T extends B>: public static n : int; public abstract f(); private id : int {unique}. "
            "Enumeration E: X, Y. Abstract class D.");
        QCOMPARE(
            describePlantUml("class C extends B implements I, J<K, V> {\n}"),
            "Class C. Class B. Interface I. Interface J<K, V>. C inherits from B. C implements I. C implements J<K, V>.");
        QCOMPARE(describePlantUml(
                     "class \"Long name\" as L <<(S,#FF7700) Singleton>>\nclass M as \"Other\"\nL -[hidden]- M"),
                 "Class Long name (Singleton). Class Other.");
    }

    void resolvesNamesWithinPackages()
    {
        const QString packages = "namespace p {\nclass Item\nclass Box\nBox o-- Item\n}\npackage q {\nclass Item\n}\n";
        const QString declared = "Class p::Item. Class p::Box. Class q::Item. p::Box aggregates p::Item. ";
        QCOMPARE(describePlantUml(packages + "p.Item ..> q.Item"), declared + "p::Item depends on q::Item.");
        QCOMPARE(describePlantUml(packages + "Box ..> q.Item"), declared + "p::Box depends on q::Item.");
        QCOMPARE(describePlantUml("set separator ::\n" + packages + "p::Item ..> q::Item"),
                 declared + "p::Item depends on q::Item.");
        QCOMPARE(describePlantUml("a.b.C <|-- D\npackage a {\npackage b {\nclass C<T>\n}\n}"),
                 "Class a::b::C<T>. Class D. D inherits from a::b::C<T>.");
        QVERIFY(describePlantUml("set separator none\n" + packages).contains("Two packages declare Item"));
        QVERIFY(describeMermaid(packages).contains("Two packages declare Item"));
    }

    void reportsRelationToMemberOrPackage()
    {
        QVERIFY(describePlantUml("class A {\nx\n}\nclass B\nA::x --> B").contains("the member A::x cannot be drawn"));
        QVERIFY(describePlantUml("package p {\nclass A\n}\np ..> B").contains("the package p cannot be drawn"));
        QCOMPARE(describePlantUml("class std::string\nA ..> std::string"),
                 "Class std::string. Class A. A depends on std::string.");
    }

    void readsLineStyles()
    {
        for (const QString solid : {"A -[thickness=1.5]-> B", "A --> B #line.bold", "A -up[#red]-> B"})
            QCOMPARE(describePlantUml("class A\n" + solid), "Class A. Class B. A has an association directed to B.");
        for (const QString dashed :
             {"A --> B #line.dashed", "A --> B #red;line.dotted;text:red", "A -[dashed,thickness=1.5]-> B"})
            QCOMPARE(describePlantUml("class A\n" + dashed), "Class A. Class B. A depends on B.");
    }

    void removesBlockCommentsAnywhereInLine()
    {
        QCOMPARE(
            describePlantUml("/' one '/ class A { /' two '/\n+x /' three '/\n+c = '/'\n}\n/'\nclass B\n'/\nclass C"),
            "Class A: public x; public c = '/'. Class C.");
        QVERIFY(describePlantUml("class A\n/' open").contains("never closed. Add '/"));
    }

    void distinguishesMethodsFromAttributes()
    {
        for (const QString method : {"+f()", "int f(int a)", "+std::string f()", "+operator==(A a)", "{method} f"})
            QVERIFY2(ClassMember(method, DiagramSyntax::PlantUml).isMethod(), qPrintable(method));
        for (const QString attribute : {"-x", "-p: Point = Point(0, 0)", "-name : varchar(40)", "{field} f()"})
            QVERIFY2(!ClassMember(attribute, DiagramSyntax::PlantUml).isMethod(), qPrintable(attribute));
    }

    void skipsStylingAndComments()
    {
        QCOMPARE(describeMermaid("%%{init: {}}%%\nclassDiagram\ndirection LR\n%% why\nclass A\nstyle A fill:#f9f\n"
                                 "classDef pink fill:#f9f\nclick A href \"x\"\naccTitle: One"),
                 "Class A.");
        QCOMPARE(describePlantUml(
                     "@startuml x\n!theme plain\nskinparam class {\nBackgroundColor White\n}\n' why\n/' and\nwhy '/\n"
                     "hide empty members\nleft to right direction\nskinparam shadowing false\nclass A\n@enduml"),
                 "Class A.");
        QCOMPARE(DiagramReader::read("---\ntitle: Zoo\n---\nclassDiagram\nclass A", DiagramSyntax::Mermaid).getTitle(),
                 "Zoo");
    }

    void rejectsUnsupportedInputWithLineNumber()
    {
        QString manyRelations;
        for (int i = 0; i < 40; ++i)
            manyRelations += QString("A --> B : r%1\n").arg(i);
        const QList<std::pair<QString, QString>> cases = {
            {"flowchart TD\nA --> B", "Line 1 of the diagram (flowchart TD): This is not"},
            {"class A\n\nnote for A \"x\"", "Line 3 "},
            {"class A\nhide methods", "Line 2 "},
            {"class A\n!include other.puml", "Line 2 "},
            {"A <|-- B\nB <|-- C\nA --|> C", "Line 3 of the diagram (A --|> C): C would inherit from itself"},
            {"A <|-- A", "A would inherit from itself"},
            {"class A {\n+x\nclass B {\n}", "Line 3 of the diagram (class B {): The braces of A are never closed"},
            {"class A {\n+x", "The braces of A are never closed"},
            {"classDiagram", "no class"},
            {"A--B\nC--D\nE--F\nG--H\nI--J\nK--A", "Line 6 of the diagram (K--A): A diagram may have up to 10 classes"},
            {manyRelations, "up to 24 relations"},
            {QString("A : x\n").repeated(31), "up to 30 members"},
            {"class " + QString(300, u'A'), "up to 200 characters"},
            {QString(500, u'\n'), "up to 400 lines"},
        };
        for (const auto &[source, expected] : cases)
            QVERIFY2(describeMermaid(source).contains(expected),
                     qPrintable(source + " gave " + describeMermaid(source)));
        QVERIFY(
            describePlantUml("@startuml\nAlice -> Bob : hello\nBob --> Alice\n@enduml").contains("sequence diagram"));
    }
};

QTEST_GUILESS_MAIN(DiagramReaderTest)
#include "diagram_reader_test.moc"
