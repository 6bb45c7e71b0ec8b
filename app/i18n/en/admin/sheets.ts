export const sheets = {
  row: "Row {{row}}",
  column: "Column {{column}}",
  cell: "Row {{row}}, column {{column}}",
  progress: {
    reading: "Rows read: {{done}}",
    pictures: "Pictures checked: {{done}} of {{total}}",
    saving: "Products saved: {{done}} of {{total}}",
  },
  created: "New products",
  updated: "Updated products",
  unchanged: "Unchanged products",
  newCategories: "New categories",
  newOccasions: "New occasions",
  refused_one: "Nothing was imported. The file has {{count}} problem.",
  refused_other: "Nothing was imported. The file has {{count}} problems.",
  firstOnly: "The first {{shown}} are listed.",
} as const;

export const sheetProblems = {
  sheetFormat: "This is not a CSV or XLSX file, or a ZIP that holds one. Save the sheet as XLSX or as CSV UTF-8.",
  sheetLocked: "This file has a password, or is in the old XLS format. Save it as XLSX with no password.",
  sheetDamaged: "This file is damaged or incomplete. Save it again.",
  sheetTooLarge: "This file is too large. The limit is {{max}} MB.",
  sheetUnpacksTooLarge: "This file unpacks to far more than a catalogue needs. Copy the products to a new workbook.",
  sheetTooManyRows: "The sheet has more than {{max}} rows. Split it into several files.",
  sheetEncoding: "The file’s text encoding is not one we can read. Save it as CSV UTF-8 or as XLSX.",
  zipTooManyFiles: "This ZIP holds more than {{max}} files",
  zipSeveralSheets: "This ZIP holds more than one sheet ({{other}}). Keep one.",
  sheetSeveral: "More than one sheet lists products ({{other}}). Put them on one sheet, or hide the others.",
  sheetNoHeader: "No header was found. One of the first rows must name these columns: {{other}}",
  sheetColumnsMissing: "The header lacks these columns: {{other}}",
  sheetColumnRepeated: "The header names this column twice. Keep one.",
  sheetNoRows: "There are no products below the header",
  sheetQuotes: "A quotation mark is out of place or never closed. Put the cell in quotes, and double any inside it.",
  sheetRowEndless: "This row is far too long. Look for a quotation mark that is never closed.",
  sheetRowTooLong:
    "This row has {{other}} cells, but the header has {{max}}. Put quotes around a value that holds a separator.",
  sheetRowTooShort:
    "This row has {{other}} cells, but the header has {{max}}. Add the missing ones, even if empty, or delete the row.",
  sheetMerged: "These cells are merged. Unmerge them and fill in each one.",
  sheetFormula: "This formula has no saved result. Open the file in Excel and save it again.",
  sheetErrorValue: "This cell holds a spreadsheet error in place of a value",
  sheetDate: "The spreadsheet turned this into a date or a percentage. Format the column as text and type it again.",
  sheetArabicLost:
    "The Arabic became question marks when the file was saved. Save the original as CSV UTF-8 or as XLSX.",
  sheetGarbled: "This text was garbled by a wrong encoding. Save the original as CSV UTF-8 or as XLSX.",

  cellRequired: "This cell must not be empty",
  numberAmbiguous: "This could be thousands or a decimal. Write it with no thousands mark, such as 1250 or 1.25",
  priceTooPrecise: "A price has at most two decimal places. Round it.",
  yesOrNo: "Write 1 for yes or 0 for no",
  occasionsSeparator: "Separate occasions with |. A comma or semicolon that is part of a name needs \\ before it.",
  occasionsTooMany: "A product can have up to {{max}} occasions",
  skuRepeated: "Row {{other}} has the same SKU",
  skuRewritten:
    "The spreadsheet seems to have turned this SKU into a number or a date. Format the column as text and type it again.",
  skuShortened: "This looks like the SKU {{other}} turned into a number. Format the column as text and type it again.",
  arabicNameTaken:
    "This is already the Arabic name of {{other}}. Use that name, or give the new one its own Arabic name.",
  imageMissing: "There is no such file beside the sheet",
  imageOutside: "Name a file in the sheet’s own folder. Links and other folders are not read.",
  imageNeedsZip: "To bring pictures, upload a ZIP that holds the sheet and its pictures",

  sheetIgnored: "The sheet {{other}} has no product header, so it is left out",
  sheetColumnIgnored: "This is not a column we know, so it is left out",
  arabicNameKept: "{{other}} keeps the Arabic name that it has. This column only names new ones.",
  imageFromElsewhere: "This picture belongs to another shop, so it is left out",
} as const;
